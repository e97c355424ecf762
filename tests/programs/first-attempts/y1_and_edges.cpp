// expect: compile-error edge-past-block index-out-of-range | steps: 4:builds 7:marks 12:counts-small
#include<bits/stdc++.h>
using namespace std;
int x1,y1,x2,y2;
long long a[30][30];
int main(){
	cin>>x1>>y1>>x2>>y2;
	for(int i=0;i<=x1;i++) for(int j=0;j<=y1;j++) a[i][j]=1;
	a[x2][y2]=0;
	a[x2+1][y2+2]=a[x2+2][y2+1]=a[x2-1][y2+2]=a[x2-2][y2+1]=0;
	a[x2+1][y2-2]=a[x2+2][y2-1]=a[x2-1][y2-2]=a[x2-2][y2-1]=0;
	for(int i=1;i<=x1;i++)
		for(int j=1;j<=y1;j++)
			if(a[i][j]!=0) a[i][j]=a[i-1][j]+a[i][j-1];
	cout<<a[x1][y1];
	return 0;
}
