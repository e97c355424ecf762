// expect: wrong-answer edge-past-block missing-jump int32-overflow index-out-of-range | steps: 7:marks 16:marks 17:counts-small 4:counts
#include<bits/stdc++.h>
using namespace std;
int a[25][25],b[25][25];
int main(){
	int n,m,x,y;
	cin>>n>>m>>x>>y;
	b[x][y]=1;
	b[x-1][y-2]=1;
	b[x-2][y-1]=1;
	b[x+1][y-2]=1;
	b[x+2][y-1]=1;
	b[x-1][y+2]=1;
	b[x-2][y+1]=1;
	b[x+1][y+2]=1;
	b[x+1][y+2]=1;
	for(int i=0;i<=n;i++) a[i][0]=1;
	for(int i=0;i<=m;i++) a[0][i]=1;
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++){
			if(b[i][j]==1) a[i][j]=0;
			else a[i][j]=a[i-1][j]+a[i][j-1];
		}
	}
	cout<<a[n][m];
	return 0;
}
