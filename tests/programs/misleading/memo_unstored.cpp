// expect: wrong-answer always-zero too-slow | steps: 20:counts-small
#include<bits/stdc++.h>
using namespace std;
int n,m,x,y;
long long jy[25][25];
bool kz(int i,int j){
	return (i==x&&j==y)||(abs(i-x)==1&&abs(j-y)==2)||(abs(i-x)==2&&abs(j-y)==1);
}
int zou(int i,int j){
	if(i>n||j>m) return 0;
	if(i==n&&j==m) return 1;
	if(kz(i,j)) return 0;
	if(jy[i][j]) return jy[i][j];
	zou(i+1,j);
	zou(i,j+1);
	jy[i][j]=jy[i+1][j]+jy[i][j+1];
	return jy[i][j];
}
int main(){
	cin>>n>>m>>x>>y;
	cout<<zou(0,0)<<endl;
	return 0;
}
